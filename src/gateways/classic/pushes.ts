import type { Frame } from './fields.js'
import { classic } from './generated/operations.js'
import type { Happening } from './generated/types.js'
import { readList } from './lists.js'
import { MessagePushes } from './message-pushes.js'
import { helpOffered, invitation, newQuest, teamMemberJoined } from './push-frames.js'
import type { PushTarget } from './push-target.js'

const MAY_RELEASE = [
  'ROOM_RESET',
  'ROOM_RESUMED',
  'AGENT_UNMUTED',
  'RELAY_ENDED',
  'DELEGATION_RESUMED',
  'ACTOR_REINSTATED',
]

class Pushes {
  readonly #target: PushTarget
  readonly #messages: MessagePushes

  constructor(target: PushTarget, fail: (error: unknown) => void) {
    this.#target = target
    this.#messages = new MessagePushes(target, fail)
  }

  async followPresence(online: Set<string>): Promise<void> {
    const { guild, me, send, signal } = this.#target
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
    const { guild, send, signal } = this.#target
    for await (const happening of guild.subscribe(classic.happenings, { after }, { signal })) {
      const { kind, message } = happening
      if (MAY_RELEASE.includes(kind)) await this.#messages.catchUp(happening.occurredAt)
      else if (kind !== 'MESSAGE_SENT') {
        const frame = await this.#frameFor(happening)
        if (frame) await send(frame)
      } else if (message) await this.#messages.take(message)
    }
  }

  async #frameFor(happening: Happening): Promise<Frame | undefined> {
    const { me } = this.#target
    const { kind, actor } = happening
    if (kind === 'SEAT_TAKEN') return teamMemberJoined(happening, me)
    if (actor?.id === me) return undefined
    if (kind === 'QUEST_POSTED') return newQuest(happening)
    if (kind === 'HELP_ANSWERED') return helpOffered(happening, me)
    return this.#invitationOf(happening)
  }

  async #invitationOf({ party, actor, occurredAt }: Happening): Promise<Frame | undefined> {
    if (!party) return undefined
    const { guild, signal } = this.#target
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
}

/** Fixes where the pushes start. The returned function sends them until the socket closes. */
export async function preparePushes(target: PushTarget): Promise<() => Promise<void>> {
  const { cursor } = await target.guild.query(classic.cursor, {})
  const { rows: online } = await readList(target.guild, classic.online, {})

  return () =>
    new Promise((resolve, reject) => {
      const pushes = new Pushes(target, reject)
      const streams = [
        pushes.followActivity(cursor),
        pushes.followPresence(new Set(online.map(({ id }) => id))),
      ]
      Promise.all(streams).then(() => resolve(), reject)
    })
}
