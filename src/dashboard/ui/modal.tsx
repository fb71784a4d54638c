import { Dialog, DialogDescription, DialogHeading } from '@ariakit/react'
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react'
import { usePathname } from 'wouter/use-browser-location'
import { useStore } from '../data/store.js'
import { translated } from '../language/language.js'
import { Boundary } from './boundary.js'
import styles from './controls.module.css'
import { type DialogContent, type DialogState, IsLeftBehind, shownDialogs } from './dialogs.js'
import { Notice } from './notice.js'

const BROKEN = translated({
  en: 'This dialog could not be shown. Press Escape to close it.',
  zh: '此对话框无法显示。按 Esc 关闭。',
})

interface ModalProps extends DialogContent {
  dialog: DialogState
  /** Set this for a dialog that has nothing to lose, and no meaning without its opener. */
  closesWithOpener?: boolean
}

/** Says what a dialog holds. State that must outlast the opener belongs in the children. */
export function Modal({ dialog, closesWithOpener, ...content }: ModalProps): ReactNode {
  const isOpen = useStore(dialog.openOn) !== undefined

  useLayoutEffect(() => {
    if (isOpen) dialog.show(content)
  })
  useLayoutEffect(() => {
    dialog.hasOpener.set(true)
    return () => (closesWithOpener ? dialog.close() : dialog.hasOpener.set(false))
  }, [dialog, closesWithOpener])
  return null
}

interface HostProps {
  /** The page, which takes the focus from a dialog whose opener has gone. */
  page: RefObject<HTMLElement | null>
}

function ShownDialog({ dialog, page }: HostProps & { dialog: DialogState }): ReactNode {
  const content = useStore(dialog.content)
  const hasOpener = useStore(dialog.hasOpener)
  const showsSecret = useStore(dialog.showsSecret)
  const isOnItsPage = useStore(dialog.openOn) === usePathname()
  const isVisible = isOnItsPage || showsSecret
  const element = useRef<HTMLDivElement>(null)
  const lastFocused = useRef<HTMLElement>(null)

  useEffect(() => {
    if (isVisible) return
    if (!dialog.isTypedIn && !dialog.isSent) dialog.close()
    const passwords = element.current?.querySelectorAll<HTMLInputElement>('[type=password]')
    for (const field of passwords ?? []) field.value = ''
  }, [dialog, isVisible])

  return (
    <Dialog
      ref={element}
      open={isVisible}
      onClose={dialog.close}
      initialFocus={lastFocused}
      finalFocus={hasOpener ? undefined : page}
      // A stray click must not throw away what was typed, or a secret that is shown once.
      hideOnInteractOutside={false}
      // An Escape that only closes an input method's candidates must not close the dialog either.
      hideOnEscape={(event) => !('nativeEvent' in event ? event.nativeEvent : event).isComposing}
      onFocus={(event) => {
        lastFocused.current = event.target
      }}
      onInput={dialog.noteTyping}
      onSubmit={dialog.noteSending}
      backdrop={<div className={styles.backdrop} />}
      className={`${styles.dialog} stack`}
    >
      <DialogHeading className={styles.dialogTitle}>{content?.title}</DialogHeading>
      {content?.description && (
        <DialogDescription className="muted">{content.description}</DialogDescription>
      )}
      <Boundary fallback={<Notice tone="bad">{BROKEN}</Notice>}>
        <IsLeftBehind value={!hasOpener}>{content?.children}</IsLeftBehind>
      </Boundary>
    </Dialog>
  )
}

/** A dialog's text is only in memory, so the browser asks before it leaves or reloads the dashboard. */
function askBeforeLeaving(event: BeforeUnloadEvent): void {
  const hasWork = (dialog: DialogState): boolean => dialog.isTypedIn || dialog.showsSecret.get()
  if (shownDialogs.get().some(hasWork)) event.preventDefault()
}

/**
 * Renders every open dialog. They all close when this unmounts, which it does at the end of the
 * sign-in.
 */
export function DialogHost({ page }: HostProps): ReactNode {
  useEffect(() => {
    addEventListener('beforeunload', askBeforeLeaving)
    return () => {
      removeEventListener('beforeunload', askBeforeLeaving)
      for (const dialog of shownDialogs.get()) dialog.close()
    }
  }, [])

  return useStore(shownDialogs).map((dialog) => (
    <ShownDialog key={dialog.id} dialog={dialog} page={page} />
  ))
}
