// The default ids are hashed from absolute paths, so each checkout would build a different bundle.
module.exports = { optimization: { moduleIds: "natural", chunkIds: "natural" } };
