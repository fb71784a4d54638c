import type { ChatGroup, Delegation, Party } from '../../../platform/database/models.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { rootOf } from '../../authority/identity/actors.js'
import { takesPart } from '../../authority/membership.js'
import { signalDelivered } from '../../inbox/items.js'
import { decide } from '../../kernel/deciding/decide.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { SqlStep, Step } from '../../kernel/step.js'
import { groupBoundTo, lockBinding, replaceQueue } from './chat-store.js'

/**
 * Unbinds a group, and drops what waits to be sent to it. What a bot has not answered is left to
 * its agent's inbox.
 */
export function endBinding(step: Step, group: ChatGroup, party: Party, summary: string): void {
  const binding = lockBinding(step, group)
  if (!binding) return
  step.copy.update('ChatGroup', binding.group, { unboundAt: step.now })
  step.changed.add(group.id)
  replaceQueue(step, group, summary)
  signalDelivered(step, binding.calledItems)
  step.commandLog.emit({ kind: 'CHAT_UNBOUND', summary, to: 'party', party })
}

export function binderOf(step: Step, group: ChatGroup): string {
  return rootOf(actorById(step, group.boundById))
}

const BINDER_GONE =
  'The chat group was unbound, since whoever bound it is no longer in the party. The leader can bind one again.'

/**
 * Unbinds the group if whoever bound it has left the party. Otherwise they would go on reading the
 * room, in a group of their own choice.
 */
export function unbindIfBinderLeft(step: Step, party: LockedParty): void {
  const group = groupBoundTo(step, party)
  if (!group) return
  const binderId = binderOf(step, group)
  const stays = party.members.some((place) => takesPart(binderId, place))
  if (!stays) endBinding(step, group, party, BINDER_GONE)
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
    const party = await tx.party.findUniqueOrThrow({ where: { id: group.partyId } })
    await decide(step, (deciding) => {
      if (binderOf(deciding, group) === agentId) endBinding(deciding, group, party, BINDER_GONE)
    })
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
    await decide(step, (deciding) => endBinding(deciding, group, party, TOKEN_REVOKED))
  }
}
