import { expectAnswer } from './expectations.js'
import { type Message, SEND, TEAM_MESSAGES } from './operations.js'
import type { Character, Stage } from './stage.js'

export interface Room {
  say(speaker: Character, text: string): Promise<void>
  /** Shows what has been said since the last time, which every listener must have heard. */
  show(): Promise<void>
}

/** Sends a party's first message, and has each listener follow `teamMessages` from there. */
export async function openRoom(
  stage: Stage,
  partyId: string,
  opening: { speaker: Character; text: string },
  listeners: readonly Character[],
): Promise<Room> {
  const { narrator } = stage
  async function send(speaker: Character, text: string): Promise<Message> {
    return (await speaker.api.mutate(SEND, { partyId, text })).message
  }

  // graphql-ws does not acknowledge a subscription, so only a cursor fixes where it starts.
  const { cursor: after, text: greeting } = await send(opening.speaker, opening.text)
  narrator.tell(`${opening.speaker.name} opens the party's room: "${greeting}"`)
  const feeds = listeners.map(({ name, api }) => ({
    name,
    feed: stage.follow(`${name}'s teamMessages`, api.subscribe(TEAM_MESSAGES, { partyId, after })),
  }))
  const unshown: Message[] = []

  return {
    async say(speaker, text) {
      unshown.push(await send(speaker, text))
    },
    async show() {
      const sent = unshown.splice(0)
      const counts: string[] = []
      let heard: Message[] = []
      for (const { name, feed } of feeds) {
        heard = await feed.until(({ cursor }) => cursor === sent.at(-1)?.cursor)
        expectAnswer(`what ${name} heard`, heard, sent)
        counts.push(`${name} ${heard.length}`)
      }
      narrator.live(
        `Each member heard the same, live on \`teamMessages\` (${counts.join(', ')}):`,
        heard.map(({ sender, text }) => `@${sender.handle}: ${text}`),
      )
    },
  }
}
