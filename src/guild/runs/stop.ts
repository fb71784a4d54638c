import { z } from 'zod'
import { command } from '../kernel/command.js'
import { lockRunTo, rightToStop } from './access.js'
import { endRun, requireLive } from './ending.js'
import { returnsRun, runReference } from './runs.js'

command({
  name: 'runStop',
  description:
    "Ends a run and its token at once, as the agent's owner or sponsor, the member that it works for, or a moderator. Its listener ends its processes. Its items are parked until `runRetry`.",
  by: 'actor',
  forRuns: false,
  input: z.object({ id: runReference }),
  subject: (step, { id }) => lockRunTo('stop', step, id),
  right: rightToStop,
  decide(act, _input, { run }) {
    requireLive(act, run)
    endRun(act, run, { cause: 'STOP' })
    return { run: run.id }
  },
  payload: returnsRun,
})
