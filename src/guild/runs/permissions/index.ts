import './types.js'
import './run-fields.js'
import './ask.js'
import './rule-commands.js'
