// The part of nostr-tools that Ilha uses.

export interface Template {
  kind: number;
  created_at: number;
  tags: string[][];
  content: string;
}

export interface NostrEvent extends Template {
  id: string;
  pubkey: string;
  sig: string;
}

export interface Relay {
  onclose: (() => void) | null;
  onnotice: (text: string) => void;
  onauth: (template: Template) => Promise<NostrEvent>;
  publishTimeout: number;
  connect(options: { timeout: number }): Promise<void>;
  auth(sign: Relay["onauth"]): Promise<string>;
  publish(event: NostrEvent): Promise<string>;
  subscribe(
    filters: object[],
    handlers: {
      onevent(event: NostrEvent): void;
      oneose(): void;
      onclose(reason: string): void;
      eoseTimeout: number;
    },
  ): { close(): void };
  close(): void;
}

export interface Nostr {
  Relay: new (
    url: string,
    options: {
      enablePing: boolean;
      verifyEvent(event: NostrEvent): boolean;
      websocketImplementation: unknown;
    },
  ) => Relay;
  generateSecretKey(): Uint8Array;
  getPublicKey(secret: Uint8Array): string;
  getEventHash(event: Template & { pubkey: string }): string;
  finalizeEvent(template: Template, secret: Uint8Array): NostrEvent;
  verifyEvent(event: NostrEvent): boolean;
  nip44: { encrypt(text: string, key: Uint8Array): string; decrypt(text: string, key: Uint8Array): string };
  utils: { bytesToHex(bytes: Uint8Array): string; hexToBytes(hex: string): Uint8Array };
}
