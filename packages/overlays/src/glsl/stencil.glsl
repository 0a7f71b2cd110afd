// Cuts a pane to a silhouette finer than its outline, such as the letters of a word.

// A field from distanceField.ts, and its least corner and one over its size, in pane metres.
uniform sampler2D stencilField;
uniform vec4 stencilBounds;
// Metres per unit of the field; 0 if there is none.
uniform float stencilUnit;

// The share of the pixel at a pane point that is glass.
float stencilCover(vec2 point) {
  return clamp(0.5 + stencilUnit / screenMetres() * textureLod(stencilField, (point - stencilBounds.xy) * stencilBounds.zw, 0.0).r, 0.0, 1.0);
}
