export const dictionary = "herr frau doppelt morgen heute guten tag sofort geht danke will";
