import './end.js'
import './types.js'
