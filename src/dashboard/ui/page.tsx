import { type ReactNode, useId } from 'react'
import { Link } from 'wouter'
import { translated } from '../language/language.js'
import styles from './page.module.css'

export const PRODUCT = translated({ en: 'Guild Hall', zh: '协会大厅' })

interface PageProps {
  title: string
  /** The list that this page's subject belongs to. */
  parent?: { href: string; title: string }
  actions?: ReactNode
  /** `reading` is a centred column, `wide` takes the width, and `fill` also the height, unpadded. */
  layout?: 'reading' | 'wide' | 'fill'
  children: ReactNode
}

export function Page({
  title,
  parent,
  actions,
  layout = 'reading',
  children,
}: PageProps): ReactNode {
  return (
    <>
      <title>{`${title} · ${PRODUCT}`}</title>
      <header className={styles.header}>
        <div className={styles.breadcrumbs}>
          {parent && (
            <Link href={parent.href} className={styles.parent}>
              {parent.title}
            </Link>
          )}
          <h1 className="clip">{title}</h1>
        </div>
        {actions && <div className="inline">{actions}</div>}
      </header>
      <div className={styles[layout]}>{children}</div>
    </>
  )
}

interface SectionProps {
  title: string
  count?: number | string
  actions?: ReactNode
  children: ReactNode
}

export function Section({ title, count, actions, children }: SectionProps): ReactNode {
  const id = useId()
  return (
    <section aria-labelledby={id} className={styles.section}>
      <div className={styles.sectionHead}>
        <h2 id={id}>{title}</h2>
        <span className="muted grow">{count}</span>
        {actions}
      </div>
      {children}
    </section>
  )
}

/** A page's main matter, with its facts at the side or, on a phone, above. */
export function WithAside({
  aside,
  children,
}: {
  aside: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <div className={styles.withAside}>
      <div className={styles.aside}>{aside}</div>
      <div className={styles.matter}>{children}</div>
    </div>
  )
}

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>
}

/** A named fact, which is left out when it has no value. */
export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (!children && children !== 0) return null
  return (
    <div>
      <dt className="muted">{name}</dt>
      <dd className="inline">{children}</dd>
    </div>
  )
}

interface TabsProps {
  label: string
  tabs: { href: string; title: string; isCurrent: boolean }[]
}

/** The tabs are links, so that each has an address. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map(({ href, title, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  )
}
