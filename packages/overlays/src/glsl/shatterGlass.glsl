// The view through the glass: each shard shifts and tints it. A vertex holds a pane point and its shard's address.

// What `shatterShard` gives, and the colour that the view is multiplied by.
flat varying vec3 vShift;
flat varying vec3 vTint;
// What the shard mirrors of the light on the glass.
flat varying vec3 vSheen;

#ifdef VERTEX
void main() {
  vec3 shard = shatterShard(uint(position.z));
  vShift = shard;
  vTint = shatterShardTint(shard);
  vSheen = max(shatterFacing(shard), 0.0) * shatterAmbient();
  gl_Position = shard.z > 0.0 || position.z == 0.0 ? screenClip(screenUvOf(position.xy)) : SCREEN_NOWHERE;
}
#else
void main() {
  if (shatterMap > 0.0) {
    gl_FragColor = shatterBakeShift(vShift.xy, WHOLE_SHARD * vShift.z);
    return;
  }
  vec4 color = shatterSeen(vShift.xy);
  gl_FragColor = vec4(color.rgb * vTint + color.a * vSheen, color.a);
}
#endif
