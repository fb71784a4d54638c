import { moderatorIds, tellPeople } from '../../../inbox/items.js'
import { sqlTimer } from '../../../kernel/timer.js'
import { keepersIn, peopleIn } from '../../../talk/rooms/access.js'
import { lockPartyRoom } from '../../../talk/rooms/rooms.js'
import { partyName } from '../../../work/parties/parties.js'

/** Tells a party's people that messages do not reach its group, or takes that back. */
export const scheduleGroupReport = sqlTimer('chatGroupReport', async (step, id) => {
  const group = await step.tx.chatGroup.findUnique({ where: { id, unboundAt: null } })
  if (!group) return false
  step.changed.add(id)
  if (!group.problem) return true
  const room = await lockPartyRoom(step, group.partyId, 'id')
  const people = [peopleIn(room), keepersIn(room)].find((ids) => ids.length > 0)

  await tellPeople(step, people ?? (await moderatorIds(step)), {
    kind: 'CHAT_GROUP_FAILING',
    subjectId: id,
    // A problem that comes and goes must not fill an inbox.
    cause: `chat group ${id} ${step.now.toISOString().slice(0, 10)}`,
    summary: `Messages do not reach the chat group of ${partyName(room.party)}, and wait until they do. ${group.problem}`,
    partyId: group.partyId,
  })
  return true
})

/** Tells a linked member that messages do not reach their direct chat. */
export const scheduleLinkReport = sqlTimer('chatLinkReport', async (step, id) => {
  const link = await step.tx.chatIdentity.findUnique({ where: { id } })
  if (!link?.actorId) return false
  await tellPeople(step, [link.actorId], {
    kind: 'CHAT_LINK_FAILING',
    cause: `chat link ${id} ${step.now.toISOString().slice(0, 10)}`,
    summary:
      "Messages do not reach your direct chat, so decide your approvals in the guild. Check that the chat's app is available to you, and that you have not turned its messages off. The server's log has the reason.",
  })
  return step.commandLog.itemIds.length > 0
})
