import './end.js'
import './start.js'
import './types.js'
