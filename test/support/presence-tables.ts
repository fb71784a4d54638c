/** Any request or socket may write to these. Presence and counting are no acts, so they are not a command's effect. */
export const PRESENCE_TABLES = ['sightings', 'server_presences', 'rate_limits']
