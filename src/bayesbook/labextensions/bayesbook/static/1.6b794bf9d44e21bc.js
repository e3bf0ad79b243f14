"use strict";(self.rspackChunkbayesbook=self.rspackChunkbayesbook||[]).push([[1],{23(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=(t.n(o))()(n());i.push([e.id,`/* Colors are mixed from the theme's own, so that any theme, light or dark, keeps its contrast. */
:root {
  --bb-ink: var(--jp-content-font-color1);
  --bb-paper: var(--jp-layout-color0);
  --bb-quiet: color-mix(in srgb, var(--bb-ink) 72%, var(--bb-paper));
  --bb-line: color-mix(in srgb, var(--bb-ink) 16%, var(--bb-paper));
  --bb-edge: color-mix(in srgb, var(--bb-ink) 42%, var(--bb-paper));
  --bb-wash: color-mix(in srgb, var(--bb-ink) 4%, var(--bb-paper));
  --bb-blue: #2469b8;
  --bb-green: #1f7f43;
  --bb-amber: #c08412;
  --bb-blue-ink: color-mix(in srgb, #2f80dd 68%, var(--bb-ink));
  --bb-green-ink: color-mix(in srgb, #24a055 62%, var(--bb-ink));
  --bb-blue-wash: color-mix(in srgb, #2f80dd 11%, var(--bb-paper));
  --bb-radius: 8px;
}

:is(.bb-view, .bb-strip, .bb-home, .bb-reply) {
  color: var(--bb-ink);
  font-family: var(--jp-content-font-family);
  font-size: var(--jp-content-font-size1);
  line-height: 1.5;

  [hidden] {
    display: none;
  }

  :is(button, input, select, textarea) {
    box-sizing: border-box;
    font: inherit;
  }

  :is(button, input, select, textarea):focus-visible {
    outline: 2px solid var(--bb-blue-ink);
    outline-offset: 2px;
  }

  :is(select, textarea, input[type="text"]) {
    max-width: 100%;
    padding: 0.35em 0.6em;
    border: 1px solid var(--bb-edge);
    border-radius: 6px;
    background: var(--bb-paper);
    color: var(--bb-ink);
    text-overflow: ellipsis;
  }

  ::placeholder {
    color: var(--bb-quiet);
  }

  button {
    cursor: pointer;
  }

  .bb-button {
    padding: 0.35em 1em;
    border: 1px solid var(--bb-edge);
    border-radius: 6px;
    background: var(--bb-paper);
    color: var(--bb-ink);
    white-space: nowrap;

    &:hover {
      background: var(--bb-blue-wash);
    }
  }

  .bb-primary,
  .bb-primary:hover {
    min-width: 6.5em;
    border-color: transparent;
    background: var(--bb-blue);
    color: white;
    font-weight: 600;
  }

  .bb-primary:hover {
    filter: brightness(0.92);
  }

  .bb-link {
    padding: 0.2em 0.3em;
    border: 0;
    background: none;
    color: var(--bb-quiet);
    font-size: 0.86em;

    &:hover {
      text-decoration: underline;
    }
  }

  [aria-busy="true"] {
    cursor: progress;
    animation: bb-wait 0.7s 0.2s ease-in-out infinite alternate;
  }
}

.bb-warning {
  position: fixed;
  z-index: 20000;
  inset: auto 0 0;
  padding: 0.7em 1.2em;
  background: #a52a1d;
  color: white;
  font: 600 var(--jp-content-font-size1) var(--jp-content-font-family);
  text-align: center;
}

@keyframes bb-wait {
  to {
    opacity: 0.45;
  }
}

@keyframes bb-arrive {
  from {
    transform: scale(0.6);
  }

  60% {
    transform: scale(1.15);
  }
}

@media (prefers-reduced-motion) {
  :is(.bb-view, .bb-strip, .bb-home) * {
    animation-duration: 0s !important;
  }
}
`,""]),t.d(r,{},{A:i})},24(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=(t.n(o))()(n());i.push([e.id,`/* A view lines up with the cells' text, and its code is a click away. */
.bb-view {
  display: flex;
  gap: 1em;
  align-items: flex-end;
  max-width: 55em;
  margin-left: calc(var(--jp-cell-prompt-width) + var(--jp-cell-collapser-width));
  padding: 3px 0;
  overflow: visible;
}

.bb-body {
  flex: 1;
  min-width: 0;
}

.bb-toggle {
  flex: none;
  width: 7em;
}

/* Not \`display: none\`: Enter must still be able to put the caret in it. */
.bb-folded > .jp-Cell-inputWrapper {
  height: 0;
  overflow: clip;
  opacity: 0;
}

.bb-folded :is(.jp-cell-toolbar, .jp-InputCollapser),
.bb-folded .jp-OutputPrompt {
  visibility: hidden;
}

.bb-hint.bb-folded:not(:focus-within) > .bb-view {
  height: 0;
  padding: 0;
  opacity: 0;
}

/* What a control or a button already shows. */
[data-asks]:not([data-asks=""], [data-asks="words"]) .jp-RenderedMarkdown > ul:last-child,
[data-asks="sentence"] .jp-RenderedMarkdown > blockquote:last-of-type,
[data-asks="sentence"] .jp-RenderedMarkdown > blockquote:last-of-type ~ :is(ul, p:has(+ ul)),
.bb-practice .jp-OutputArea-child:has([data-mime-type="text/markdown"]),
:is(.bb-check, .bb-practice, .bb-hint) .bayesbook-by-typing,
.bb-asleep .jp-OutputArea-child:has(.jupyter-widgets, .jp-OutputArea-output:not([data-mime-type])) {
  display: none;
}

/* MathJax's hidden copy of a formula reaches below the line, which would bring a scroll bar. */
.bb-workbook [data-asks] .jp-RenderedMarkdown {
  overflow: visible;
}

.bb-workbook [data-asks] .jp-RenderedMarkdown > p:first-child {
  margin: 0.6em 0 0;
  font-weight: 500;
}

.bb-workbook .jp-Cell-outputWrapper {
  scroll-margin: 56px 0 12px;
}

.bb-bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em;
  align-items: center;
  margin-top: 0.5em;
}

.bb-status {
  margin-left: 0.4em;
  color: var(--bb-quiet);
}

.jp-Cell[data-standing="done"] .bb-status {
  color: var(--bb-green-ink);
  font-weight: 600;
}

.bb-practice > .bb-view {
  margin-top: 0.8em;

  > .bb-body {
    padding: 0.9em 1.2em 1.1em;
    border: 1px solid var(--bb-line);
    border-top: 3px solid var(--bb-blue);
    border-radius: var(--bb-radius);
  }

  .bb-body > .bb-prose {
    margin: 1em 0 0.4em;
  }

  .bb-bar {
    margin-top: 1.1em;
  }
}

.bb-practice-title {
  margin: 0;
  font-size: 1.2em;
  font-weight: 600;
}

.bb-view .bb-prose {
  padding: 0;
  overflow: visible;
  line-height: inherit;

  > p:last-child {
    margin: 0 !important;
  }
}

.bb-view .bb-given {
  margin: 0.4em 0;
  font-family: var(--jp-code-font-family);
  font-size: var(--jp-code-font-size);
  white-space: pre-wrap;
}
`,""]),t.d(r,{},{A:i})},25(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=(t.n(o))()(n());i.push([e.id,`.bb-options {
  display: grid;
  gap: 5px;
}

.bb-option {
  display: flex;
  gap: 0.65em;
  align-items: flex-start;
  padding: 0.4em 0.8em;
  border: 1px solid var(--bb-line);
  border-radius: var(--bb-radius);
  background: var(--bb-paper);
  cursor: pointer;

  &:hover {
    background: var(--bb-wash);
  }

  &:has(:checked) {
    border-color: var(--bb-blue-ink);
    background: var(--bb-blue-wash);
  }

  > input {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    margin: 0;
    accent-color: var(--bb-blue);
    cursor: inherit;
    translate: 0 0.18em;
  }
}

.bb-letter::before {
  content: "(" attr(data-letter) ")";
  color: var(--bb-quiet);
}

.bb-sentence {
  padding: 0.4em 1em;
  border: 1px solid var(--bb-line);
  border-radius: var(--bb-radius);
  line-height: 2.7;

  > select {
    field-sizing: content;
    line-height: 1.5;
  }

  > select:has(:checked:not([value=""])) {
    border-color: var(--bb-blue-ink);
    background: var(--bb-blue-wash);
  }
}

.bb-steps,
.bb-no-steps {
  margin: 0.7em 0 0;
  padding: 0.5em 0.8em;
  border-radius: var(--bb-radius);
  background: var(--bb-wash);
}

.bb-no-steps {
  color: var(--bb-quiet);
}

.bb-steps {
  counter-reset: step;

  &:empty {
    display: none;
  }

  > li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.2em 0;
    counter-increment: step;

    &::before {
      content: counter(step) ".";
      min-width: 1.3em;
      font-weight: 600;
    }

    > :first-child {
      flex: 1;
    }

    > .bb-arrow {
      padding: 0.1em 0.6em;
    }
  }
}

.bb-words {
  display: block;
  width: 100%;
  min-height: 5.3em;
  resize: vertical;
  field-sizing: content;
}

.bb-typed {
  display: flex;
  gap: 0.6em;
  align-items: center;
  font-family: var(--jp-code-font-family);
  font-size: var(--jp-code-font-size);
  white-space: nowrap;

  > input {
    flex: 1;
    min-width: 0;
  }
}
`,""]),t.d(r,{},{A:i})},27(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=(t.n(o))()(n());i.push([e.id,`/* For render/templates/home/. */
.bb-home.bb-home {
  overflow: auto;
  outline: none;
  background: var(--bb-paper);
  container-type: inline-size;
}

.bb-waiting {
  margin: 4em 2em;
  color: var(--bb-quiet);
  text-align: center;
}

.bb-page {
  display: grid;
  gap: 1.1em;
  align-items: start;
  max-width: 68em;
  margin: 0 auto;
  padding: 1.6em 2em 3em;

  :is(h1, h2, h3, p):not(.bb-reply *) {
    margin: 0;
  }

  h1 {
    font-size: 1.7em;
    font-weight: 600;
    line-height: 1.25;
  }

  section > h2 {
    padding-bottom: 0.4em;
    font-size: 1.1em;
    font-weight: 600;
  }

  .bb-row h3 {
    font-size: 1em;
    font-weight: 600;
  }

  p:not(.bb-reply *) {
    color: var(--bb-quiet);
    overflow-wrap: anywhere;
  }

  section:not(.bb-reply *) {
    padding: 1em 1.2em;
    border: 1px solid var(--bb-line);
    border-radius: 10px;
  }

  section.bb-next.bb-next {
    border-color: transparent;
    background: var(--bb-blue-wash);

    form:first-of-type h3 {
      font-size: 1.3em;
    }
  }
}

.bb-column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: inherit;
}

@container (min-width: 54em) {
  .bb-page {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);

    > :not(.bb-column) {
      grid-column: 1 / -1;
    }
  }
}

.bb-row {
  display: flex;
  gap: 1.2em;
  align-items: center;
  justify-content: space-between;
  padding: 0.5em 0;

  & + & {
    border-top: 1px solid var(--bb-line);
  }

  > .bb-button {
    flex: none;
    min-width: 6.5em;
  }
}

.bb-week,
.bb-move {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: space-between;
  padding: 0.3em 0;
}

.bb-week {
  width: calc(100% + 1em);
  margin: 0 -0.5em;
  padding-inline: 0.5em;
  border: 0;
  border-radius: 6px;
  background: none;
  color: var(--bb-blue-ink);
  text-align: left;

  &:hover {
    background: var(--bb-wash);
  }
}

.bb-dots {
  display: inline-flex;
  flex: 0 1 auto;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: flex-end;

  > span {
    box-sizing: border-box;
    width: 11px;
    height: 11px;
    border: 1px solid var(--bb-edge);
    border-radius: 50%;
  }

  > [data-standing="done"] {
    border-color: transparent;
    background: #2a9a53;
  }

  > [data-standing="in progress"] {
    border-color: var(--bb-amber);
    background: linear-gradient(90deg, var(--bb-amber) 50%, transparent 50%);
  }
}

.bb-week > .bb-dots {
  flex: none;
}

.bb-key {
  display: flex;
  gap: 1.2em;
  padding-top: 0.7em;
  font-size: 0.9em;
}

.bb-fields {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em;
  margin-top: 0.5em;

  > select {
    flex: 1;
    width: 10em;
  }

  > label {
    display: grid;
    flex: 1 1 40%;
    grid-template-columns: minmax(0, 1fr);
    color: var(--bb-quiet);
  }

  > label:first-child {
    flex-basis: 100%;
  }
}

.bb-reply:not(:empty) {
  max-width: 46em;
  margin-top: 0.8em;
  overflow: auto;
  overflow-wrap: anywhere;

  > p {
    margin: 0 0 0.5em;
  }

  ul {
    margin: 0;
    padding-left: 1.3em;
  }
}
`,""]),t.d(r,{},{A:i})},20(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=t.n(o),b=t(23),s=t(24),d=t(25),l=t(26),p=t(27),c=i()(n());c.i(b.A),c.i(s.A),c.i(d.A),c.i(l.A),c.i(p.A),c.push([e.id,`
`,""]),t.d(r,{},{A:c})},26(e,r,t){var a=t(21),n=t.n(a),o=t(22),i=(t.n(o))()(n());i.push([e.id,`.bb-strip {
  display: flex;
  gap: 1em;
  align-items: center;
  box-sizing: border-box;
  min-height: 40px;
  padding: 0 12px;
  border-bottom: 1px solid var(--bb-line);
  background: var(--bb-paper);

  > .bb-button.bb-button {
    padding-block: 0.1em;
  }

  &.bb-complete {
    background: color-mix(in srgb, var(--bb-green) 12%, var(--bb-paper));
  }
}

.bb-stops {
  display: flex;
  gap: 6px;
  padding: 4px;
  overflow-x: auto;
  scrollbar-width: none;
}

.bb-strip .bb-stop {
  flex: none;
  width: 25px;
  height: 25px;
  padding: 0;
  border: 1px solid var(--bb-edge);
  border-radius: 50%;
  background: none;
  color: var(--bb-ink);
  font-size: 12px;
  line-height: 1;

  &:is([data-standing="in progress"], [data-standing="changed"]) {
    border: 2px solid var(--bb-amber);
    background: color-mix(in srgb, var(--bb-amber) 18%, var(--bb-paper));
  }

  &[data-standing="done"] {
    border-color: transparent;
    background: var(--bb-green);
    color: white;
    font-weight: 700;
    animation: bb-arrive 0.4s ease-out;
  }
}

.bb-count {
  flex: 1;
  color: var(--bb-quiet);
  white-space: nowrap;
}

.bb-complete .bb-count {
  color: var(--bb-green-ink);
  font-weight: 600;
}
`,""]),t.d(r,{},{A:i})},22(e){e.exports=function(e){var r=[];return r.toString=function(){return this.map(function(r){var t="",a=void 0!==r[5];return r[4]&&(t+="@supports (".concat(r[4],") {")),r[2]&&(t+="@media ".concat(r[2]," {")),a&&(t+="@layer".concat(r[5].length>0?" ".concat(r[5]):""," {")),t+=e(r),a&&(t+="}"),r[2]&&(t+="}"),r[4]&&(t+="}"),t}).join("")},r.i=function(e,t,a,n,o){"string"==typeof e&&(e=[[null,e,void 0]]);var i={};if(a)for(var b=0;b<this.length;b++){var s=this[b][0];null!=s&&(i[s]=!0)}for(var d=0;d<e.length;d++){var l=[].concat(e[d]);a&&i[l[0]]||(void 0!==o&&(void 0===l[5]||(l[1]="@layer".concat(l[5].length>0?" ".concat(l[5]):""," {").concat(l[1],"}")),l[5]=o),t&&(l[2]&&(l[1]="@media ".concat(l[2]," {").concat(l[1],"}")),l[2]=t),n&&(l[4]?(l[1]="@supports (".concat(l[4],") {").concat(l[1],"}"),l[4]=n):l[4]="".concat(n)),r.push(l))}},r}},21(e){e.exports=function(e){return e[1]}},13(e,r,t){t.r(r);var a=t(14),n=t.n(a),o=t(15),i=t.n(o),b=t(16),s=t.n(b),d=t(17),l=t.n(d),p=t(18),c=t.n(p),m=t(19),u=t.n(m),g=t(20),f={};f.styleTagTransform=u(),f.setAttributes=l(),f.insert=s().bind(null,"head"),f.domAPI=i(),f.insertStyleElement=c(),n()(g.A,f);let h=g.A&&g.A.locals?g.A.locals:void 0;t.d(r,{},{default:h})},14(e){var r=[];function t(e){for(var t=-1,a=0;a<r.length;a++)if(r[a].identifier===e){t=a;break}return t}function a(e,a){for(var n={},o=[],i=0;i<e.length;i++){var b=e[i],s=a.base?b[0]+a.base:b[0],d=n[s]||0,l="".concat(s," ").concat(d);n[s]=d+1;var p=t(l),c={css:b[1],media:b[2],sourceMap:b[3],supports:b[4],layer:b[5]};if(-1!==p)r[p].references++,r[p].updater(c);else{var m=function(e,r){var t=r.domAPI(r);return t.update(e),function(r){r?(r.css!==e.css||r.media!==e.media||r.sourceMap!==e.sourceMap||r.supports!==e.supports||r.layer!==e.layer)&&t.update(e=r):t.remove()}}(c,a);a.byIndex=i,r.splice(i,0,{identifier:l,updater:m,references:1})}o.push(l)}return o}e.exports=function(e,n){var o=a(e=e||[],n=n||{});return function(e){e=e||[];for(var i=0;i<o.length;i++){var b=t(o[i]);r[b].references--}for(var s=a(e,n),d=0;d<o.length;d++){var l=t(o[d]);0===r[l].references&&(r[l].updater(),r.splice(l,1))}o=s}}},16(e){var r={};e.exports=function(e,t){var a=function(e){if(void 0===r[e]){var t=document.querySelector(e);if(window.HTMLIFrameElement&&t instanceof window.HTMLIFrameElement)try{t=t.contentDocument.head}catch(e){t=null}r[e]=t}return r[e]}(e);if(!a)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");a.appendChild(t)}},18(e){e.exports=function(e){var r=document.createElement("style");return e.setAttributes(r,e.attributes),e.insert(r,e.options),r}},17(e,r,t){e.exports=function(e){var r=t.nc;r&&e.setAttribute("nonce",r)}},15(e){e.exports=function(e){if("u"<typeof document)return{update:function(){},remove:function(){}};var r=e.insertStyleElement(e);return{update:function(t){var a,n,o;a="",t.supports&&(a+="@supports (".concat(t.supports,") {")),t.media&&(a+="@media ".concat(t.media," {")),(n=void 0!==t.layer)&&(a+="@layer".concat(t.layer.length>0?" ".concat(t.layer):""," {")),a+=t.css,n&&(a+="}"),t.media&&(a+="}"),t.supports&&(a+="}"),(o=t.sourceMap)&&"u">typeof btoa&&(a+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(o))))," */")),e.styleTagTransform(a,r,e.options)},remove:function(){var e;null===(e=r).parentNode||e.parentNode.removeChild(e)}}}},19(e){e.exports=function(e,r){if(r.styleSheet)r.styleSheet.cssText=e;else{for(;r.firstChild;)r.removeChild(r.firstChild);r.appendChild(document.createTextNode(e))}}}}]);