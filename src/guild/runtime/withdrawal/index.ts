import { timer } from '../../kernel/timer.js'
import { withdrawSettledItems } from './withdraw.js'

// A migration cannot judge the items that it finds, so it sets this timer for each of their subjects.
timer('inboxWithdraw', (step, subjectId) => {
  step.changed.add(subjectId)
  return withdrawSettledItems(step) > 0
})
