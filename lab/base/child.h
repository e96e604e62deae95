#pragma once

#include <string>
#include <string_view>
#include <vector>

// Another program, whose standard input is a socket to this one. It is killed if it is still
// running at the end of this object's scope.
class Child {
  public:
    // The program is looked for on the PATH. Throws if it cannot be started.
    Child(const std::string &program, std::vector<std::string> words);
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;
    ~Child();

    int socket() const { return socket_; }
    int wait(); // ends its input, and returns its status as waitpid has it

  private:
    int process_ = 0, socket_ = -1;
};

// A failure shows later, as an end of file or in the other side's status.
void sendAll(int socket, std::string_view bytes);
