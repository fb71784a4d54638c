import { randomUUID } from 'node:crypto'
import { partyOf, until } from './talk.js'

// Sets a bridge up in its tables, for tests of what goes out.

/** Returns the group's chatId. */
export async function bindGroup({ guild, chat }, { partyId }, binder) {
  const chatId = `group_${randomUUID()}`
  await guild.sql(
    `INSERT INTO chat_groups (id, app_id, chat_id, party_id, bound_by_id, bound_at)
     VALUES (gen_random_uuid(), $1, $2, $3, $4, $5)`,
    [chat.appId, chatId, partyId, binder.id, guild.now()],
  )
  return chatId
}

/** Links a person, or with a `wakePath` an agent's bot, and returns the openId. */
export async function linkIdentity({ guild, chat }, visitor, wakePath = null) {
  const openId = `user_${randomUUID()}`
  await guild.sql(
    `INSERT INTO chat_identities (id, app_id, open_id, name, is_bot, actor_id, credential_id, wake_path)
     VALUES (gen_random_uuid(), $1, $2, 'Someone', $3, $4, $5, $6)`,
    [chat.appId, openId, wakePath !== null, visitor.id, visitor.credentialId, wakePath],
  )
  return openId
}

/** Waits until everything that has happened is queued. */
export function allQueued(guild) {
  return until(async () => {
    const [{ done }] = await guild.sql(
      `SELECT (SELECT min(position) FROM chat_cursors) = (SELECT max(position) FROM events)
         AND NOT EXISTS (SELECT FROM chat_calls WHERE delivery_id IS NULL AND due_at IS NULL) AS done`,
    )
    return done
  })
}

/** Waits until everything that has happened is queued and sent. */
export async function allSent(guild) {
  await allQueued(guild)
  await until(async () => (await guild.sql('SELECT FROM chat_deliveries LIMIT 1')).length === 0)
}

/** A person's party of three agents, with a group. */
export async function boundParty(bridge) {
  const { guild, chat } = bridge
  const team = await partyOf(guild, ['小信', '小星', '小海'])
  const chatId = await bindGroup(bridge, team.party, team.person)
  const [{ id: roomId }] = await guild.sql('SELECT id FROM rooms WHERE party_id = $1', [
    team.party.partyId,
  ])

  /** All that has gone to the group, once nothing waits. */
  async function sent() {
    await allSent(guild)
    return chat.sentTo(chatId)
  }
  const texts = async () => (await sent()).map((message) => message.text)
  return { ...team, chatId, roomId, sent, texts }
}
