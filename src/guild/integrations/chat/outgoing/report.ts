import type { ChatGroup } from '../../../../platform/database/models.js'
import { moderatorIds } from '../../../authority/identity/actor-store.js'
import { tellPeople } from '../../../inbox/items.js'
import { decide } from '../../../kernel/deciding/decide.js'
import type { Step } from '../../../kernel/step.js'
import { sqlTimer } from '../../../kernel/timer.js'
import { keepersIn, peopleIn } from '../../../talk/rooms/access.js'
import { lockPartyRoom } from '../../../talk/rooms/rooms.js'
import { partyName } from '../../../work/parties/parties.js'

function reportGroup(step: Step, { id, partyId, problem }: ChatGroup): void {
  const room = lockPartyRoom(step, partyId, 'id')
  const people = [peopleIn(room), keepersIn(room)].find((ids) => ids.length > 0)
  tellPeople(step, people ?? moderatorIds(step), {
    kind: 'CHAT_GROUP_FAILING',
    subjectId: id,
    // A problem that comes and goes must not fill an inbox.
    cause: `chat group ${id} ${step.now.toISOString().slice(0, 10)}`,
    summary: `Messages do not reach the chat group of ${partyName(room.party)}, and wait until they do. ${problem}`,
    partyId,
  })
}

/** Tells a party's people that messages do not reach its group, or takes that back. */
export const scheduleGroupReport = sqlTimer('chatGroupReport', async (step, id) => {
  const group = await step.tx.chatGroup.findUnique({ where: { id, unboundAt: null } })
  if (!group) return false
  step.changed.add(id)
  if (group.problem) await decide(step, (deciding) => reportGroup(deciding, group))
  return true
})

function reportLink(step: Step, linkId: string, memberId: string): void {
  tellPeople(step, [memberId], {
    kind: 'CHAT_LINK_FAILING',
    cause: `chat link ${linkId} ${step.now.toISOString().slice(0, 10)}`,
    summary:
      "Messages do not reach your direct chat, so decide your approvals in the guild. Check that the chat's app is available to you, and that you have not turned its messages off. The server's log has the reason.",
  })
}

/** Tells a linked member that messages do not reach their direct chat. */
export const scheduleLinkReport = sqlTimer('chatLinkReport', async (step, id) => {
  const link = await step.tx.chatIdentity.findUnique({ where: { id } })
  const memberId = link?.actorId
  if (!memberId) return false
  await decide(step, (deciding) => reportLink(deciding, id, memberId))
  return step.commandLog.itemIds.length > 0
})
