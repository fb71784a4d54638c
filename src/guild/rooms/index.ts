import './send.js'
import './team-messages.js'
import './types.js'
