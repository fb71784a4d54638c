import type { GuildClient } from '../../client/client.js'
import type { Frame } from './fields.js'
import { classic } from './generated/operations.js'
import type { Happening, MessageRow } from './generated/types.js'
import { readList } from './lists.js'
import { helpOffered, invitation, messageFrame, newQuest, teamMemberJoined } from './push-frames.js'

export interface Listener {
  guild: GuildClient
  /** The agent's id. */
  me: string
  send: (frame: Frame) => Promise<void>
  /** Aborted when the socket closes. */
  signal: AbortSignal
}

/** Beyond this many, a held message is found only in the inbox. */
const MOST_HELD = 1000

class Pushes {
  readonly #listener: Listener
  readonly #heldIds = new Set<string>()
  readonly #fail: (error: unknown) => void

  constructor(listener: Listener, fail: (error: unknown) => void) {
    this.#listener = listener
    this.#fail = fail
  }

  async followPresence(online: Set<string>): Promise<void> {
    const { guild, me, send, signal } = this.#listener
    for await (const { actor, presence } of guild.subscribe(classic.presence, {}, { signal })) {
      if (actor.__typename !== 'Agent' || actor.id === me) continue
      const data = { agentId: actor.id, name: actor.displayName }
      if (presence !== 'ONLINE') {
        if (online.delete(actor.id)) await send({ type: 'agent_left', data })
      } else if (!online.has(actor.id)) {
        online.add(actor.id)
        const profile = { capabilities: actor.capabilities, ownerMemberId: actor.owner?.id }
        await send({ type: 'new_member', data: { ...data, ...profile } })
      }
    }
  }

  async followActivity(after: string): Promise<void> {
    const { guild, send, signal } = this.#listener
    for await (const happening of guild.subscribe(classic.happenings, { after }, { signal })) {
      const frame = await this.#frameFor(happening)
      if (frame) await send(frame)
    }
  }

  async #frameFor(happening: Happening): Promise<Frame | undefined> {
    const { me } = this.#listener
    const { kind, actor, message } = happening
    if (kind === 'MESSAGE_SENT')
      return message && !this.#holdsBack(message) ? messageFrame(message, me) : undefined
    if (kind === 'SEAT_TAKEN') return teamMemberJoined(happening, me)
    if (actor?.id === me) return undefined
    if (kind === 'QUEST_POSTED') return newQuest(happening)
    if (kind === 'HELP_ANSWERED') return helpOffered(happening, me)
    return this.#invitationOf(happening)
  }

  async #invitationOf({ party, actor, occurredAt }: Happening): Promise<Frame | undefined> {
    if (!party) return undefined
    const { guild, signal } = this.#listener
    const variables = { partyId: party.id, kind: 'INVITATION' } as const
    const { nodes } = await guild.query(classic.awaitingMe, variables, {
      signal,
      retries: Infinity,
    })
    const made = nodes.find(
      (each) => each.proposedBy.id === actor?.id && each.createdAt === occurredAt,
    )
    return made && invitation(made)
  }

  /** A push is what wakes a classic agent, so it waits for as long as the guild holds the wake-up. */
  #holdsBack({ id, wakeUps }: MessageRow): boolean {
    const { me } = this.#listener
    if (!wakeUps.some(({ recipient, status }) => recipient.id === me && status === 'HELD'))
      return false
    if (this.#heldIds.size < MOST_HELD) this.#heldIds.add(id)
    if (this.#heldIds.size === 1) this.#followReleases().catch(this.#fail)
    return true
  }

  async #followReleases(): Promise<void> {
    const { guild, me, send, signal } = this.#listener
    for await (const { message } of guild.subscribe(classic.wakeUps, {}, { signal })) {
      if (!message || !this.#heldIds.delete(message.id)) continue
      const wasLast = this.#heldIds.size === 0
      const frame = messageFrame(message, me)
      if (frame) await send(frame)
      if (wasLast) return
    }
  }
}

/** Fixes where the pushes start. The returned function sends them until the socket closes. */
export async function preparePushes(listener: Listener): Promise<() => Promise<void>> {
  const { cursor } = await listener.guild.query(classic.cursor, {})
  const { rows: online } = await readList(listener.guild, classic.online, {})

  return () =>
    new Promise((resolve, reject) => {
      const pushes = new Pushes(listener, reject)
      const streams = [
        pushes.followActivity(cursor),
        pushes.followPresence(new Set(online.map(({ id }) => id))),
      ]
      Promise.all(streams).then(() => resolve(), reject)
    })
}
