import './pause-resume-revoke.js'
import './types.js'
import './update.js'
import './grant.js'
