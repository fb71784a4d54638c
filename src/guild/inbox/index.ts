import './acknowledge.js'
import './reading.js'
import './types.js'
import './wake-limit-commands.js'
