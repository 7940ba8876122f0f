// What the page's glue shares. `Browser` in ilha_web/platform/browser.py is the other side.

/** Sends Python a command's wire form, and the fields that it leaves out. */
export type Send = (wire: string, ...filled: string[]) => void;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface MorphOptions {
  childrenOnly: boolean;
  getNodeKey(node: Node): string | undefined;
  onBeforeElUpdated(from: HTMLElement, to: HTMLElement): boolean;
  onBeforeElChildrenUpdated(from: HTMLElement, to: HTMLElement): boolean;
}

export type Morphdom = (from: Element, to: Element, options: MorphOptions) => void;

export interface QrCode {
  addData(text: string): void;
  make(): void;
  getModuleCount(): number;
  isDark(row: number, column: number): boolean;
}

/** A function of Python's, which is lent only for the length of a call unless it is copied. */
export type Lent<F> = F & { copy(): F };
