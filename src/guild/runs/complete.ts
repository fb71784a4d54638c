import { z } from 'zod'
import { acknowledge } from '../inbox/acknowledge.js'
import { namedItemsSlice } from '../inbox/acknowledge-store.js'
import { command } from '../kernel/command.js'
import { loadToEndOwnRun, lockOwnRun } from './access.js'
import { endRun, requireLive } from './ending.js'
import { tellOfDroppedOrders } from './notices.js'
import { itemsOf } from './run-store.js'
import { returnsRun, runReference } from './runs.js'
import { ordersOf } from './tasks.js'

command({
  name: 'runComplete',
  description:
    'Ends your run, and acknowledges its items. An order for a task that the run has not touched comes back, and a run that touched none of its tasks has FAILED.',
  by: 'actor',
  changesRights: false,
  input: z.object({ id: runReference }),
  load: loadToEndOwnRun,
  subject: lockOwnRun,
  decide(act, _input, run) {
    const { copy, now } = act
    requireLive(act, run)
    const named = copy.readOrAssume(namedItemsSlice(run.agentId, run.itemIds), [])
    const { all, untouched } = ordersOf(act, run)
    const done = named.filter(({ item }) => !untouched.some(({ id }) => id === item.id))
    acknowledge(act, done)
    // That went straight to the table, and `endRun` must not give these back.
    for (const item of itemsOf(act, run).filter((each) => !untouched.includes(each))) {
      copy.update('InboxItem', item, { acknowledgedAt: item.acknowledgedAt ?? now })
    }

    const didNothing = untouched.length > 0 && untouched.length === all.length
    endRun(act, run, { cause: didNothing ? 'UNTOUCHED' : null })
    const dropped = untouched.filter((item) => item.acknowledgedAt)
    for (const item of dropped) copy.update('InboxItem', item, { isParked: true })
    if (dropped.length > 0) tellOfDroppedOrders(act, run, dropped)
    return { run: run.id }
  },
  payload: returnsRun,
})
