import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, prose } from '../../kernel/input.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { setDeadlineTimers } from './deadline.js'
import { deliveryRead, partsForVerdict, refuseOtherDelivery } from './judged-delivery.js'
import { namedQuest, SEATS, storeRequestedChanges } from './quest-store.js'
import { asPublisher, lockQuest, moveQuest, questName, questReference } from './quests.js'
import { MODERATOR_WAIT_DAYS, recordRuling } from './rulings.js'
import { wakeForQuest } from './wake-ups.js'

export const questRequestChanges = command({
  name: 'questRequestChanges',
  description: `Sends a delivery back, and the party back to work. A moderator may, ${MODERATOR_WAIT_DAYS} days after the delivery or after a \`rulingRequest\`.`,
  by: 'actor',
  scope: 'PUBLISH_QUEST',
  changesRights: false,
  input: z.object({
    id: questReference,
    deliveryId: deliveryRead,
    reason: prose(LIMITS.text).describe('What to change. Seen by the party.'),
  }),
  load: ({ id, deliveryId }) => [
    namedQuest(id, SEATS, PARTICIPANTS, ...partsForVerdict(deliveryId)),
  ],
  subject: lockQuest,
  right: (quest) => ({ ...asPublisher(quest), moderators: true }),
  terms: (quest) => ({
    words: `send the delivery of ${questName(quest)} back for changes`,
    revision: quest.revision,
  }),
  decide(act, { deliveryId, reason }, quest) {
    moveQuest(act, quest, 'requestChanges')
    refuseOtherDelivery(act, quest, deliveryId)
    const ruled = recordRuling(act, quest, 'CHANGES_REQUESTED', reason)
    // The timers are set again, because a reminder that fell due during the review was skipped.
    setDeadlineTimers(act, quest)
    storeRequestedChanges(act, quest, reason)
    const summary = `${at(act.caller)} asked for changes to ${quest.code}${ruled}.`
    act.commandLog.emit({ kind: 'QUEST_CHANGES_REQUESTED', summary, to: 'guild' })
    wakeForQuest(act, quest, {
      kind: 'QUEST_CHANGES_REQUESTED',
      summary: `${summary} Its last delivery says which. Send questDeliver again once they are made.`,
      to: quest.party.members,
    })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
