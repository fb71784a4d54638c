import type { ChatGroup, Delegation, Party } from '../../../platform/database/models.js'
import { requireActor, rootOf } from '../../authority/identity/actors.js'
import { takesPart } from '../../authority/membership.js'
import { signalDelivered } from '../../inbox/items.js'
import type { SqlStep } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { lockLaneTo, queueNotice } from './outgoing/queue.js'

/**
 * Unbinds a group, and drops what waits to be sent to it. What a bot has not answered is left to
 * its agent's inbox.
 */
export async function endBinding(
  step: SqlStep,
  { id, appId, chatId }: ChatGroup,
  party: Party,
  summary: string,
): Promise<void> {
  const { tx, now, commandLog } = step
  const laneId = await lockLaneTo(tx, appId, { chatId })
  const { count } = await tx.chatGroup.updateMany({
    where: { id, unboundAt: null },
    data: { unboundAt: now },
  })
  if (count === 0) return
  step.changed.add(id)

  const calls = await tx.chatCall.findMany({ where: { groupId: id } })
  await tx.chatCall.deleteMany({ where: { groupId: id } })
  await tx.chatDelivery.deleteMany({ where: { laneId } })
  const items = await tx.inboxItem.findMany({
    where: { id: { in: calls.map((call) => call.itemId) }, acknowledgedAt: null },
  })
  signalDelivered(step, items)

  commandLog.emit({ kind: 'CHAT_UNBOUND', summary, to: 'party', party })
  await queueNotice(tx, appId, { chatId }, { parts: [{ text: summary }] })
}

export async function binderOf({ tx }: SqlStep, group: ChatGroup): Promise<string> {
  return rootOf(await requireActor(tx, group.boundById, 'id'))
}

const BINDER_GONE =
  'The chat group was unbound, since whoever bound it is no longer in the party. The leader can bind one again.'

/**
 * Unbinds the group if whoever bound it has left the party. Otherwise they would go on reading the
 * room, in a group of their own choice.
 */
export async function unbindIfBinderLeft(step: SqlStep, party: LockedParty): Promise<void> {
  const group = await step.tx.chatGroup.findFirst({ where: { partyId: party.id, unboundAt: null } })
  if (!group) return
  const binderId = await binderOf(step, group)
  const stays = party.members.some((place) => takesPart(binderId, place))
  if (!stays) await endBinding(step, group, party, BINDER_GONE)
}

/**
 * Unbinds the groups that an agent bound, when its delegation ends and its places pass to its
 * member.
 */
export async function unbindGroupsOfDelegate(
  step: SqlStep,
  { agentId, memberId }: Delegation,
): Promise<void> {
  const { tx } = step
  const places = await tx.partyMember.findMany({
    where: { actorId: agentId, onBehalfOfId: memberId, leftAt: null },
    select: { partyId: true },
  })
  const groups = await tx.chatGroup.findMany({
    where: { partyId: { in: places.map((place) => place.partyId) }, unboundAt: null },
    orderBy: { id: 'asc' },
  })
  for (const group of groups) {
    if ((await binderOf(step, group)) !== agentId) continue
    const party = await tx.party.findUniqueOrThrow({ where: { id: group.partyId } })
    await endBinding(step, group, party, BINDER_GONE)
  }
}

const TOKEN_REVOKED =
  'The chat group was unbound, since the token that bound it was revoked. The leader can bind one again.'

export async function unbindGroupsOfTokens(step: SqlStep, credentialIds: string[]): Promise<void> {
  const { tx } = step
  const groups = await tx.chatGroup.findMany({
    where: { madeWithId: { in: credentialIds }, unboundAt: null },
    orderBy: { id: 'asc' },
  })
  for (const group of groups) {
    const party = await tx.party.findUniqueOrThrow({ where: { id: group.partyId } })
    await endBinding(step, group, party, TOKEN_REVOKED)
  }
}
