import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import { type Relay } from '../../../platform/database/models.js'
import { isMuted } from '../../inbox/room-rules.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { CallerStep } from '../../kernel/step.js'
import type { PartyRoom } from '../../work/parties/party-room.js'
import { lockRoomIfFound, ROOM_PARTS } from '../rooms/rooms.js'
import { endRelay } from './ending.js'
import { partyOfRelay, type RelayWithTurns, relaySlice, relaysById } from './relay-store.js'

export function requireRunning(relay: Relay): void {
  if (relay.status !== 'RUNNING') {
    throw new Refusal(
      'INVALID_TRANSITION',
      'The relay is already over. Go on in its room as usual.',
    )
  }
}

function lockRelay(
  step: CallerStep,
  { id }: { id: string },
): { room: PartyRoom; relay: RelayWithTurns } {
  const { caller, commandLog } = step
  const room = isUuid(id) && lockRoomIfFound(step, partyOfRelay(id, ...ROOM_PARTS))
  if (!room) throw notFound('relay', 'id')
  const [relay] = relaysById(step, [id])
  const isInside =
    caller.isModerator || room.attendees.some((each) => each.actorId === caller.rootId)
  if (relay && isInside) return { room, relay }
  // To an outsider a relay looks just like one that does not exist, in their audit entries too.
  commandLog.subject = undefined
  commandLog.links = {}
  throw notFound('relay', 'id')
}

export const relayEnd = command({
  name: 'relayEnd',
  description:
    'Ends a relay before its last turn. For a person in its room, its starter, its speakers and moderators.',
  by: 'actor',
  changesRights: false,
  input: z.object({ id: reference.describe("The relay's id.") }),
  load: ({ id }) => (isUuid(id) ? [partyOfRelay(id, ...ROOM_PARTS), relaySlice(id)] : []),
  subject: lockRelay,
  right({ room, relay }) {
    const involved = [relay.starterId, ...relay.turns.map((turn) => turn.speakerId)]
    const message =
      'Only a person in the room, or its starter or a speaker who is not muted, can end a relay. Ask one of them.'
    return {
      holdings: room.attendees.filter(
        ({ actor }) => actor.member || (involved.includes(actor.id) && !isMuted(room, actor.id)),
      ),
      moderators: true,
      otherwise: new Refusal('FORBIDDEN', message),
    }
  },
  decide(act, _input, { room, relay }) {
    requireRunning(relay)
    endRelay(act, room, relay, 'ENDED')
    return { relay: relay.id }
  },
  payload: { relay: returns.entity('Relay', 'The relay, if you may read it.') },
})
