export {
  audioOptions,
  type AudioSettings,
  GlassAudio,
  type GlassAudioOptions,
  type GlassSound,
  type GlassSource,
  type PlayOptions,
} from './GlassAudio.js'
