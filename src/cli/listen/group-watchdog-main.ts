// This process ends a run's processes if the listener dies. Its standard input, on which it gets the
// group's first process, closes however that happens.

import { text } from 'node:stream/consumers'
import { endProcesses } from './end-processes.js'

// A signal that ends the listener may reach this process too, as when it runs inside another's run.
process.on('SIGTERM', () => {})

const leader = Number(await text(process.stdin)) || undefined
// Windows has ended the first process with the listener, and its id may be another's by now.
if (process.platform !== 'win32') await endProcesses({ mark: Number(process.argv[2]), leader })
