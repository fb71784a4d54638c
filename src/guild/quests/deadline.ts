import { DAY, later } from '../../platform/clock.js'
import type { Quest } from '../../platform/database/models.js'
import type { Step } from '../core/command.js'
import { timer } from '../core/timer.js'
import { wake } from '../inbox/wake.js'
import { leadOf } from '../parties/parties.js'
import { lockQuest, questName } from './quests.js'

// Each item's cause names the deadline, so one deadline wakes once, and a changed one wakes again.

const NOTICE = DAY

/** The deadline that the party still has to meet. Work that waits for a verdict has none. */
function openDeadline(quest: Quest): Date | null {
  return quest.endedAt || quest.status === 'REVIEW' ? null : quest.deadline
}

const setReminder = timer('questRemind', async (step, id) => {
  const quest = await lockQuest(step, { id })
  const deadline = openDeadline(quest)
  if (!deadline || step.now < later(deadline, -NOTICE) || step.now >= deadline) return false
  const woken = await wake(step, {
    kind: 'QUEST_DUE_SOON',
    cause: `${id} due ${deadline.toISOString()}`,
    summary: `${questName(quest)} is due at ${deadline.toISOString()}. Finish its tasks, and send questDeliver.`,
    to: quest.party.members,
    questId: id,
    partyId: quest.partyId,
  })
  return woken.length > 0
})

const setOverdueNotice = timer('questOverdue', async (step, id) => {
  const quest = await lockQuest(step, { id })
  const deadline = openDeadline(quest)
  if (!deadline || step.now < deadline) return false
  const woken = await wake(step, {
    kind: 'QUEST_OVERDUE',
    cause: `${id} overdue ${deadline.toISOString()}`,
    summary: `${questName(quest)} was due at ${deadline.toISOString()}. It can still be delivered; offerMake proposes a later deadline to a seat's holder.`,
    to: [leadOf(quest.party)],
    questId: id,
    partyId: quest.partyId,
  })
  return woken.length > 0
})

/** Replaces the quest's timers. With less than two days to go, the reminder comes halfway. */
export async function setDeadlineTimers(step: Step, { id, deadline }: Quest): Promise<void> {
  if (!deadline) return
  const left = deadline.getTime() - step.now.getTime()
  if (left > 0) await setReminder(step, id, later(deadline, -Math.min(NOTICE, left / 2)))
  await setOverdueNotice(step, id, deadline)
}
