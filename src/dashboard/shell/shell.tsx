import { WifiOff } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { useLocation } from 'wouter'
import { useSession } from '../data/session.js'
import { Store, useStore } from '../data/store.js'
import { translated } from '../language/language.js'
import { Boundary } from '../ui/boundary.js'
import { Toasts } from '../ui/toasts.js'
import { BrokenPage } from './broken-page.js'
import { Routes } from './routes.js'
import styles from './shell.module.css'
import { Sidebar } from './sidebar.js'

const words = translated({
  en: {
    skip: 'Skip to the page',
    offline: 'Offline. This may be out of date, and will catch up by itself.',
  },
  zh: { skip: '跳到正文', offline: '已离线。内容可能不是最新的，恢复连接后会自动更新。' },
})

// The browser knows at once what the socket would notice only at its next ping.
const hasNetwork = new Store(true)
addEventListener('offline', () => hasNetwork.set(false))
addEventListener('online', () => hasNetwork.set(true))

function OfflineBanner(): ReactNode {
  const isConnected = useStore(useSession().isConnected)
  const isOnline = useStore(hasNetwork) && isConnected
  return (
    <output>
      {!isOnline && (
        <span className={styles.offline}>
          <WifiOff /> {words.offline}
        </span>
      )}
    </output>
  )
}

export function Shell(): ReactNode {
  const [path] = useLocation()
  const main = useRef<HTMLElement>(null)
  const firstPath = useRef<string | null>(path)

  // As after loading a page, the keyboard and a screen reader go on from its top.
  useEffect(() => {
    if (firstPath.current === path) return
    firstPath.current = null
    main.current?.scrollTo(0, 0)
    main.current?.focus({ preventScroll: true })
  }, [path])

  return (
    <div className={styles.shell}>
      <a href="#page" className={styles.skip}>
        {words.skip}
      </a>
      <Sidebar />
      <div className={styles.panel}>
        <OfflineBanner />
        <main id="page" ref={main} tabIndex={-1} className={styles.main}>
          <Boundary subject={path} fallback={<BrokenPage />}>
            <Routes />
          </Boundary>
        </main>
      </div>
      <Toasts />
    </div>
  )
}
