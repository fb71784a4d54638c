import './types.js'
