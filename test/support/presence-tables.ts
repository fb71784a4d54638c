/** Any request or socket may write to these. Presence is no act, so they are not a command's effect. */
export const PRESENCE_TABLES = ['sightings', 'server_presences']
