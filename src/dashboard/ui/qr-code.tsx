import encodeQR from 'qr'
import type { ReactNode } from 'react'
import { translated } from '../language/language.js'
import styles from './controls.module.css'

const LABEL = translated({ en: 'QR code', zh: '二维码' })

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4

/** Draws black on white in either theme, since many cameras cannot read the reverse. */
export function QrCode({ text }: { text: string }): ReactNode {
  const rows = encodeQR(text, 'raw', { border: QUIET_ZONE })
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  return (
    <svg
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the security policy allows no data: image
      role="img"
      aria-label={LABEL}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      shapeRendering="crispEdges"
      className={styles.qrCode}
    >
      <path d={squares.join('')} />
    </svg>
  )
}
