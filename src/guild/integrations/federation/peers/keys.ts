import { LRUCache } from 'lru-cache'
import stringify from 'safe-stable-stringify'
import { z } from 'zod'
import { MINUTE, SECOND } from '../../../../platform/clock.js'
import type { Peer } from '../../../../platform/database/models.js'
import { openCommand } from '../../../kernel/command.js'
import type { Guild } from '../../../kernel/guild.js'
import { perGuild } from '../../../kernel/streams/per-guild.js'
import { MOST_PEERS } from './add.js'
import { fetchDocument, type PublishedKey, publishedKeys } from './document.js'
import { aboutPeer, lockPeer } from './peers.js'

const KEYS_STAY_FRESH = 10 * MINUTE
/**
 * Anyone can name a key that does not exist, so without a pause they could make this guild pester a
 * peer.
 */
const PAUSE_AFTER_NO_NEWS = 10 * SECOND

function keysOf(peer: Peer): PublishedKey[] {
  return publishedKeys.parse(peer.keys)
}

const peerRefresh = openCommand({
  name: 'peerRefresh',
  by: 'guild',
  input: z.object({ id: z.uuid(), name: z.string(), keys: publishedKeys }),
  async run({ tx, now, commandLog }, { id, name, keys }) {
    await lockPeer(tx, id)
    const peer = await tx.peer.update({ where: { id }, data: { name, keys, keysFetchedAt: now } })
    aboutPeer(commandLog, peer)
    const summary = `The peer ${peer.host} has changed its keys or its name.`
    commandLog.emit({ kind: 'PEER_UPDATED', summary, to: 'guild' })
    return {}
  },
})

/** Returns whether there was any news. */
async function refresh(guild: Guild, peer: Peer): Promise<boolean> {
  const answer = await fetchDocument(peer.url)
  if ('failure' in answer || answer.value.url !== peer.url) {
    const failure = 'failure' in answer ? answer.failure : 'MALFORMED'
    guild.logger.warn({ peer: peer.host, failure }, "a peer's keys could not be read")
    return false
  }
  const { name, keys } = answer.value
  if (name === peer.name && stringify(keys) === stringify(keysOf(peer))) {
    const data = { keysFetchedAt: guild.clock() }
    await guild.database.prisma.peer.update({ where: { id: peer.id }, data })
    return false
  }
  const args = { id: peer.id, name, keys }
  await guild.execute(peerRefresh, { args })
  return true
}

interface FetchAttempt {
  done: Promise<void>
  pausedUntil: number
}

const attemptsOf = perGuild(() => new LRUCache<string, FetchAttempt>({ max: MOST_PEERS }))

/** Makes one call to a peer at a time, which is shared by all who need it. */
function refreshUnlessPaused(guild: Guild, peer: Peer): Promise<void> {
  const attempts = attemptsOf(guild)
  const latest = attempts.get(peer.id)
  if (latest && latest.pausedUntil > guild.clock().getTime()) return latest.done

  const attempt: FetchAttempt = { done: Promise.resolve(), pausedUntil: Number.POSITIVE_INFINITY }
  attempt.done = refresh(guild, peer).then(
    (hadNews) => {
      attempt.pausedUntil = hadNews ? 0 : guild.clock().getTime() + PAUSE_AFTER_NO_NEWS
    },
    (error: unknown) => {
      attempts.delete(peer.id)
      throw error
    },
  )
  attempts.set(peer.id, attempt)
  return attempt.done
}

/**
 * Asks the peer again if the key is unknown here, or the list is old. If the peer does not answer,
 * the stored list is used.
 */
export async function findPeerKey(
  guild: Guild,
  peer: Peer,
  keyId: string,
): Promise<PublishedKey | undefined> {
  const keyIn = (row: Peer): PublishedKey | undefined =>
    keysOf(row).find(({ kid }) => kid === keyId)
  const known = keyIn(peer)
  const age = guild.clock().getTime() - peer.keysFetchedAt.getTime()
  if (known && age < KEYS_STAY_FRESH) return known
  await refreshUnlessPaused(guild, peer)
  return keyIn(await guild.database.prisma.peer.findUniqueOrThrow({ where: { id: peer.id } }))
}
