import './inspect.js'
import './service-agent.js'
import './suspend.js'
