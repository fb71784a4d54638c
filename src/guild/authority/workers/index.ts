import './end.js'
import './spawn.js'
import './types.js'
