import './counts.js'
import './snapshot.js'
