// The watchdog's process. Its standard input closes when its parent dies, however that happens.

import { text } from 'node:stream/consumers'
import { leave, type Stay } from './leave.js'

const stay = JSON.parse(await text(process.stdin)) as Stay
await leave(stay)
