import type { GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { queries } from './generated/operations.js'
import type { ActorFields } from './generated/types.js'

export async function viewerOf(guild: GuildClient): Promise<ActorFields> {
  const viewer = await guild.query(queries.viewer, {})
  if (viewer) return viewer
  throw new ClientError('FORBIDDEN', "This is an observer's token, which stands for nobody.")
}
