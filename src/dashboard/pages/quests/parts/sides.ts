import type { Viewer } from '../../../data/session.js'

type Someone = { id: string } | null | undefined

interface Team {
  leader: Someone
  onBehalfOf?: Someone
}

/** Whether the viewer holds something, or is the member for whom an agent holds it. */
export function isMine(viewer: Viewer | null, holder: Someone, onBehalfOf?: Someone): boolean {
  return viewer !== null && (holder?.id === viewer.id || onBehalfOf?.id === viewer.id)
}

export function leads(viewer: Viewer | null, party: Team): boolean {
  return isMine(viewer, party.leader, party.onBehalfOf)
}
