import { type RefObject, useCallback, useEffect, useLayoutEffect, useRef } from 'react'
import type { Store } from '../data/store.js'

const NEAR_END_PX = 24

/** What fills a log. Each of its items is rendered as an `article`. */
interface LogSource {
  isFollowing: Store<boolean>
  /** Whether the true end lies beyond what is on screen. */
  hasLater?: () => boolean
}

/** An item in view, and where in the log it lay. */
interface Anchor {
  element: HTMLElement
  top: number
}

/** Finds the first item in view by halving, since this runs on every scroll of thousands of items. */
function anchorIn(log: HTMLElement): Anchor | undefined {
  const items = log.getElementsByTagName('article')
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const item = items[middle]
    if (item && item.offsetTop + item.offsetHeight > log.scrollTop) high = middle
    else low = middle + 1
  }
  const element = items[low]
  return element && { element, top: element.offsetTop }
}

/** Keeps a log at its end or, once the reader has scrolled up, keeps what they read in its place. */
export function useScrolling(source: LogSource): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null)
  const anchor = useRef<Anchor>(undefined)
  const lastTop = useRef(0)

  const settle = useCallback(() => {
    const log = ref.current
    if (!log) return
    const { isFollowing } = source
    const fromEnd = log.scrollHeight - log.scrollTop - log.clientHeight
    const isAtEnd = fromEnd < NEAR_END_PX
    // A log that grows also moves away from its end, so only the reader's own scrolling counts.
    const moved = log.scrollTop - lastTop.current
    if (moved < 0 && !isAtEnd) isFollowing.set(false)
    if (moved > 0 && isAtEnd && !source.hasLater?.()) isFollowing.set(true)
    // A slow scroll upwards must not be pulled back to the end before it has got away from there.
    if (isFollowing.get() && moved < 0 && fromEnd > 1) return

    // The position is corrected by hand, because Safari has no scroll anchoring of its own.
    const { element, top = 0 } = anchor.current ?? {}
    const shift = element?.isConnected ? element.offsetTop - top : 0
    // If the log got shorter and pushed the reader up, that was not their own move, and is undone.
    const from = moved < 0 && isAtEnd ? lastTop.current : log.scrollTop
    if (isFollowing.get()) log.scrollTop = log.scrollHeight
    else if (shift !== 0) log.scrollTop = from + shift
    lastTop.current = log.scrollTop
    anchor.current = anchorIn(log)
  }, [source])

  useLayoutEffect(settle)

  useEffect(() => {
    const log = ref.current
    if (!log) return undefined
    const sizes = new ResizeObserver(settle)
    for (const element of [log, ...log.children]) sizes.observe(element)
    log.addEventListener('scroll', settle, { passive: true })
    return () => {
      sizes.disconnect()
      log.removeEventListener('scroll', settle)
    }
  }, [settle])

  return ref
}
