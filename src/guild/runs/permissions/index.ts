import './types.js'
import './rule-commands.js'
