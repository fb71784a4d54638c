import './spawn.js'
