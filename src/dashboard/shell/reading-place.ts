import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react'

interface ReadingPlace {
  scrollTop: number
  /** The address of the link by which the page was left. */
  leftBy?: string
}

function linkTo(main: HTMLElement, address: ReadingPlace['leftBy']): HTMLElement | undefined {
  return [...main.querySelectorAll('a')].find((link) => link.href === address)
}

/**
 * Does for the dashboard's pages what a browser does for documents. A new page is read from its top,
 * and one that Back or Forward returns to is read from where it was left.
 */
export function useReadingPlace(path: string): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null)
  const places = useRef(new Map<string, ReadingPlace>())
  const lastPath = useRef(path)

  useEffect(() => {
    const main = ref.current
    if (!main) return undefined
    const ended = new AbortController()
    const options = { signal: ended.signal, capture: true, passive: true }
    const remember = ({ target }: Event): void => {
      const leftBy = target instanceof Element ? target.closest('a')?.href : undefined
      places.current.set(location.href, { scrollTop: main.scrollTop, leftBy })
    }
    main.addEventListener('scroll', remember, options)
    main.addEventListener('click', remember, options)
    // The router announces a followed link with this event.
    addEventListener('pushState', () => places.current.delete(location.href), options)
    return () => ended.abort()
  }, [])

  useLayoutEffect(() => {
    const main = ref.current
    if (!main || lastPath.current === path) return
    lastPath.current = path
    const place = places.current.get(location.href)
    main.scrollTo(0, place?.scrollTop ?? 0)
    const focused = linkTo(main, place?.leftBy) ?? main
    focused.focus({ preventScroll: true })
  }, [path])

  return ref
}
