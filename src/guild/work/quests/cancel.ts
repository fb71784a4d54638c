import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { type Caller } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { cancelAllTasks } from '../tasks/sweep.js'
import { UNFINISHED_TASKS } from '../tasks/task-slices.js'
import { endQuest, PARTS_FOR_ENDING } from './end.js'
import { namedQuest } from './quest-store.js'
import {
  asPublisher,
  type LockedQuest,
  lockQuest,
  nextStatus,
  questName,
  questReference,
} from './quests.js'
import { recordRuling } from './rulings.js'
import { wakeForQuest } from './wake-ups.js'

export function requireCancellable(quest: LockedQuest, caller: Caller): void {
  nextStatus(quest, 'cancel')
  // If a publisher could cancel after a delivery, they could keep the work and pay nothing for
  // it.
  if (quest.deliveredAt && !caller.isModerator) {
    const message = `Work on ${quest.code} has been delivered, so only a moderator can cancel it. You can ask for changes, complete it, or send rulingRequest.`
    throw new Refusal('FORBIDDEN', message)
  }
}

export const questCancel = command({
  name: 'questCancel',
  description:
    'Cancels your quest and its tasks. Once work has been delivered, only a moderator can, with a reason.',
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({
    id: questReference,
    reason: optional(prose(LIMITS.note)).describe('Why. Seen by the whole guild.'),
  }),
  load: ({ id }) => [namedQuest(id, ...PARTS_FOR_ENDING, UNFINISHED_TASKS)],
  subject: lockQuest,
  right: (quest) => ({ ...asPublisher(quest), moderators: true }),
  terms: (quest) => ({ words: `cancel ${questName(quest)}`, revision: quest.revision }),
  decide(act, { reason }, quest) {
    requireCancellable(quest, act.caller)
    if (quest.deliveredAt) act.commandLog.authority.asModerator = true
    const ruled = recordRuling(act, quest, 'CANCELLED', reason)
    cancelAllTasks(act, quest.party)
    endQuest(act, quest, 'cancel', { cancelReason: reason })
    const summary = `${at(act.caller)} cancelled ${questName(quest)}${ruled}.`
    act.commandLog.emit({ kind: 'QUEST_CANCELLED', summary, to: 'guild' })
    wakeForQuest(act, quest, {
      kind: 'QUEST_CANCELLED',
      summary: `${summary} Stop any work on it.`,
      to: quest.party.members,
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
