// This is the watchdog's process. Its standard input closes when its parent dies, however that
// happens.

import { text } from 'node:stream/consumers'
import { leave, type ServerUse } from './leave.js'

const use = JSON.parse(await text(process.stdin)) as ServerUse
await leave(use)
