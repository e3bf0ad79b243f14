"""A folder for each week, and a file for each exercise, under the first week that sets it."""
