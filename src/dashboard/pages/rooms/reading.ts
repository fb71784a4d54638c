import { useEffect } from 'react'
import { ClientError } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import { usePolling } from '../../data/live.js'
import { useSession, useViewer } from '../../data/session.js'
import { Store, useStore } from '../../data/store.js'
import { allows } from '../../data/viewer-actions.js'
import type { RoomsMessageFragment, RoomsRoomFragment } from '../../generated/graphql.js'

const ASK_AGAIN_MS = 10_000

const isVisible = new Store(!document.hidden)
document.addEventListener('visibilitychange', () => isVisible.set(!document.hidden))

/** Marks the room as read up to the last message that the viewer can see. */
export function useMarkRead(room: RoomsRoomFragment, seen: string | undefined): void {
  const { guild, changes } = useSession()
  // An agent's watermark decides what its next prompt holds, so looking at a page must not move it.
  const mayMark = useViewer()?.isMember && allows(room, 'ROOM_MARK_READ')
  const isWatched = useStore(isVisible)
  const isConnected = useStore(useSession().isConnected)
  const isDue = mayMark && isWatched && isConnected && room.unread > 0
  const { id } = room

  useEffect(() => {
    if (!isDue || !seen) return
    // This does not go through `act`, which reads the page again at once and would outrun the rate
    // limit in a busy room.
    guild.mutate(mutations.roomMarkRead, { id, cursor: seen }).then(
      () => changes.note(),
      (error) => {
        // The room stays unread, and the next message tries again.
        if (!(error instanceof ClientError)) throw error
      },
    )
  }, [guild, changes, id, seen, isDue])
}

/** Polls for acknowledgements of others' messages, since only the sender's side gets an event for one. */
export function useAcknowledgements(messages: RoomsMessageFragment[]): void {
  const viewerId = useViewer()?.id
  const isWatched = useStore(isVisible)
  const isAwaited = messages.some(
    ({ sender, onBehalfOf, wakeUps }) =>
      sender.id !== viewerId &&
      onBehalfOf?.id !== viewerId &&
      wakeUps.some(({ status }) => status !== 'ACKNOWLEDGED'),
  )

  usePolling(isAwaited && isWatched, ASK_AGAIN_MS)
}
