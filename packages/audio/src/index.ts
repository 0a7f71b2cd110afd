export {
  audioOptions,
  type AudioSettings,
  GlassAudio,
  type GlassAudioOptions,
  type GlassSound,
  type PlayOptions,
} from './GlassAudio.js'
