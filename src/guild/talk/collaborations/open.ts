import type { CollaborationMode, InboxItem, Message } from '../../../platform/database/models.js'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { isMuted } from '../../inbox/room-rules.js'
import type { Act } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import {
  announceInCollaboration,
  attendeesAmong,
  COLLABORATION_MINUTES,
  handlesOf,
} from './collaborations.js'
import { ask, startClock } from './phases.js'

export interface CollaborationOptions {
  mode?: CollaborationMode
  minutes?: number
}

export interface Opened {
  id: string
  agentIds: string[]
  items: InboxItem[]
}

/** A person's message that mentions several agents of a party opens a collaboration. */
export function openCollaboration(
  act: Act,
  room: LockedRoom,
  message: Pick<Message, 'id' | 'mentionIds'>,
  { mode = 'PARALLEL', minutes = COLLABORATION_MINUTES.usual }: CollaborationOptions = {},
): Opened | null {
  const { copy, now, caller } = act
  const agentIds = attendeesAmong(room, message.mentionIds)
    .filter(({ actor }) => actor.agent && !isMuted(room, actor.id))
    .map(({ actorId }) => actorId)
  if (!caller.member || !room.party || agentIds.length < 2) return null

  const collaboration = copy.insert('Collaboration', {
    partyId: room.party.id,
    partyEpoch: room.party.epoch,
    messageId: message.id,
    openerId: caller.id,
    mode,
    agentIds,
    // In a series the coordinator speaks first. In parallel, it need not speak before its
    // summary.
    awaitedIds: mode === 'SERIAL' ? agentIds : agentIds.slice(1),
    seconds: minutes * 60,
    createdAt: now,
  })
  startClock(act, room, collaboration)
  announceInCollaboration(act, room, collaboration, {
    kind: 'COLLABORATION_OPENED',
    summary: `${at(caller)} asked ${listInWords(handlesOf(room, agentIds))} to work together.`,
    targetId: agentIds[0],
  })

  const items: InboxItem[] = []
  for (const agentId of mode === 'SERIAL' ? agentIds.slice(0, 1) : agentIds) {
    items.push(...ask(act, room, collaboration, agentId))
  }
  return { id: collaboration.id, agentIds, items }
}
