import type { Message } from '../../../platform/database/models.js'
import { foldTightly } from '../../../platform/text.js'
import { rootOf, withProfile } from '../../authority/identity/actors.js'
import { isGuest, isPerson } from '../../kernel/caller.js'
import type { Act } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import { labelTerm } from '../../kernel/search-terms.js'
import type { Attendee, LockedRoom } from '../../work/parties/party-room.js'
import { type RoomMentions, readWithEveryone } from './everyone.js'
import { mentionTails, readMentions } from './mentions.js'
import { proseOf } from './prose.js'
import { chooseResponders } from './responders.js'
import { attending } from './rooms.js'

// This file finds whom a message is meant for. Whether they are woken then depends on the room's
// state.

const MOST_MENTIONS = 100

/** In the hall a longer display name is mentioned by its handle. */
const LONGEST_NAME_IN_HALL = 32

/**
 * Everyone but guests is in the hall, which is too many to load. So this looks up each prefix of
 * the text after an @.
 */
async function candidatesInHall({ tx }: Act, tails: string[]): Promise<Attendee[]> {
  const beginnings = tails.flatMap((tail) => {
    const characters = Array.from(foldTightly(tail)).slice(0, LONGEST_NAME_IN_HALL)
    return characters.map((_, index) =>
      characters
        .slice(0, index + 1)
        .join('')
        .toWellFormed(),
    )
  })
  const names = [...new Set(beginnings)]
  const displayNames = names.map((name) => labelTerm('name', name))
  const actors = await tx.actor.findMany({
    where: {
      kind: { not: 'CHAT_GUEST' },
      OR: [{ handleKey: { in: names } }, { searchTerms: { hasSome: displayNames } }],
    },
    include: withProfile,
    orderBy: { id: 'asc' },
  })
  return actors.filter((actor) => !isGuest(actor)).map(attending)
}

export async function mentionsIn(act: Act, room: LockedRoom, text: string): Promise<RoomMentions> {
  const prose = proseOf(text)
  // A direct message already has its addressee and may speak of others, so an unknown name gets no
  // warning.
  if (room.kind === 'DIRECT') {
    const read = readMentions(prose, room.attendees)
    return { ...read, named: read.found, unknown: [], ambiguous: [], unread: undefined }
  }
  const tails = mentionTails(prose)
  if (tails.length > MOST_MENTIONS) {
    const message = `input.text has more than ${MOST_MENTIONS} mentions or addresses. Put pasted text in a code block.`
    throw new Refusal('INVALID_INPUT', message, 'input.text')
  }
  const inHall = room.kind === 'HALL' && tails.length > 0
  const candidates = inHall ? await candidatesInHall(act, tails) : room.attendees
  return readWithEveryone(act.caller, room, prose, candidates)
}

async function authorOf({ tx }: Act, room: LockedRoom, message: Message): Promise<Attendee[]> {
  const sender = await tx.actor.findUniqueOrThrow({
    where: { id: message.senderId },
    include: { worker: true },
  })
  return room.attendees.filter((each) => each.actorId === rootOf(sender))
}

export async function chooseAddressees(
  act: Act,
  room: LockedRoom,
  mentions: RoomMentions,
  repliesTo: Message | null,
): Promise<Attendee[]> {
  if (room.kind === 'DIRECT') return room.attendees
  // A mention that matched nobody was still meant for someone, so nobody else answers in their
  // place.
  const mentioned = mentions.found.length + mentions.unknown.length + mentions.ambiguous.length > 0
  if (mentioned || room.kind === 'HALL' || !isPerson(act.caller)) return mentions.found

  const author = repliesTo ? await authorOf(act, room, repliesTo) : []
  const others = author.filter((each) => each.actorId !== act.caller.id)
  return others.length > 0 ? others : chooseResponders(act, room, mentions.rest)
}
